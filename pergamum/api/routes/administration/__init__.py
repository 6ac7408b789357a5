from fastapi import APIRouter

from pergamum.api.routes.administration import actors, scope, sharing, sign_in

router = APIRouter()
for module in (sign_in, actors, scope, sharing):
    router.include_router(module.router)
