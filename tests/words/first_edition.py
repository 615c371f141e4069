"""The bundled list as release 0.1 had it, which the kept saves and pinned answers use."""

FIRST_EDITION = "56800c512889e81c"
