"""An MCP server whose tokens are Latchkey's. docs/guides/agents.md shows the same."""

import os

import jwt
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver import MCPServer

ISSUER, API = os.environ["ISSUER"], os.environ["API"]
keys = jwt.PyJWKClient(f"{ISSUER}/.well-known/jwks.json")


class Verifier:
    async def verify_token(self, token):
        try:
            claims = jwt.decode(token, keys.get_signing_key_from_jwt(token), ["ES256"], issuer=ISSUER, audience=API)
        except jwt.PyJWTError:
            return None
        if "cnf" in claims:
            return None
        scopes = claims["scope"].split()
        return AccessToken(
            token=token, client_id=claims["client_id"], scopes=scopes, subject=claims["sub"], resource=API
        )


auth = AuthSettings(issuer_url=ISSUER, resource_server_url=API, required_scopes=["notes"], validate_token_resource=True)
server = MCPServer("Notes", token_verifier=Verifier(), auth=auth, log_level="WARNING")


@server.tool()
def whoami() -> str:
    return get_access_token().subject


server.run("streamable-http", port=int(os.environ["PORT"]))
