"""Prints the OpenAPI document with no server running: `python -m pergamum.api.schema`."""

import json

from pergamum.api.app import routed_app

if __name__ == "__main__":
    print(json.dumps(routed_app().openapi()))
