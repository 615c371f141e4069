"""The HTTP routes and WebSockets, on FastAPI. `tilework.web.app` assembles them."""
