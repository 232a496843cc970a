rootProject.name = "shop"

include("model")
