FROM python:3.12-slim AS build
WORKDIR /source
RUN python -m venv /opt/fairdeal
COPY requirements/run.txt requirements/run.txt
RUN /opt/fairdeal/bin/pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service
COPY clients clients
RUN /opt/fairdeal/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home fairdeal && install -d -o fairdeal -m 700 /data
COPY --from=build /opt/fairdeal /opt/fairdeal
ENV PATH=/opt/fairdeal/bin:$PATH FAIRDEAL_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
CMD ["fairdeal", "serve", "--host", "0.0.0.0"]
