"""A TCP proxy that holds everything back for a while in each direction, as a long line does."""

import asyncio
import threading
from contextlib import contextmanager, suppress


@contextmanager
def slow_line(port, delay_s):
    """Gives the address of a proxy to a port of loopback."""
    loop = asyncio.new_event_loop()
    relays = set()

    async def carry(reader, writer):
        try:
            with suppress(OSError):
                while data := await reader.read(65536):
                    loop.call_later(delay_s, lambda data=data: writer.is_closing() or writer.write(data))
            await asyncio.sleep(delay_s)
        finally:
            writer.close()

    async def relay(reader, writer):
        relays.add(asyncio.current_task())
        with suppress(asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async def close():
        proxy.close()
        for each in relays:
            each.cancel()
        await asyncio.gather(*relays)
        await proxy.wait_closed()

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    proxy = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0), loop).result()
    try:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
