"""The browser front: a server, and the page in ``static`` that talks to it."""
