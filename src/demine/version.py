"""The release. It has a module of its own, so that any layer can import it."""

VERSION = "1.0.0"
# Desktops want a domain name, backwards. The project has none, and nobody can register a .local.
APP_ID = "local.demine.demine"
