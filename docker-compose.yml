# PostgreSQL, two API nodes that share one key file, and a proxy. See docs/operator/running.md.
name: fairdeal

x-logging: &logging
  driver: json-file
  # Docker would otherwise keep every line for ever, and make a process wait while its log is slow.
  options: {max-size: 20m, max-file: "5", mode: non-blocking}

x-api: &api
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 20s
  logging: *logging
  ulimits: &open_files
    nofile: 65536
  environment:
    FAIRDEAL_DATABASE_URL: postgresql://fairdeal@db/fairdeal
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a long random password in .env}
    FAIRDEAL_TRUSTED_PROXIES: "1"
    FAIRDEAL_SIGNUP_KEY: ${FAIRDEAL_SIGNUP_KEY:-}
    FAIRDEAL_ADMIN_KEY: ${FAIRDEAL_ADMIN_KEY:-}
    FAIRDEAL_METRICS_KEY: ${FAIRDEAL_METRICS_KEY:-}
    FAIRDEAL_OIDC_ISSUER: ${FAIRDEAL_OIDC_ISSUER:-}
    FAIRDEAL_OIDC_AUDIENCE: ${FAIRDEAL_OIDC_AUDIENCE:-}
    FAIRDEAL_OIDC_DISCOVERY_URL: ${FAIRDEAL_OIDC_DISCOVERY_URL:-}
    FAIRDEAL_WEBHOOK_HOSTS: ${FAIRDEAL_WEBHOOK_HOSTS:-}
    FAIRDEAL_CORS_ORIGINS: ${FAIRDEAL_CORS_ORIGINS:-}
  volumes: [keys:/data]
  depends_on:
    db: {condition: service_healthy}

services:
  db:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: fairdeal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a long random password in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, because the server that initialises a new volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fairdeal]
      interval: 5s
      retries: 12

  api1:
    <<: *api
    networks:
      default: {ipv4_address: "${FAIRDEAL_SUBNET:-172.29.71}.11"}

  api2:
    <<: *api
    networks:
      default: {ipv4_address: "${FAIRDEAL_SUBNET:-172.29.71}.12"}

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    logging: *logging
    ulimits: *open_files
    ports: ["${FAIRDEAL_LISTEN:-127.0.0.1:8000}:8080"]
    volumes: [./deploy/nginx.conf:/etc/nginx/nginx.conf:ro, ./deploy/nginx:/etc/nginx/snippets:ro]
    # nginx looks these names up once, and stops if one is unknown. With fixed addresses it can start before the nodes
    # and outlive them.
    extra_hosts:
      api1: ${FAIRDEAL_SUBNET:-172.29.71}.11
      api2: ${FAIRDEAL_SUBNET:-172.29.71}.12
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 10s

networks:
  default:
    ipam:
      config:
        - subnet: ${FAIRDEAL_SUBNET:-172.29.71}.0/24
          gateway: ${FAIRDEAL_SUBNET:-172.29.71}.1
          ip_range: ${FAIRDEAL_SUBNET:-172.29.71}.128/25  # Docker's own choices stay clear of the nodes.

volumes:
  database:
  keys:
