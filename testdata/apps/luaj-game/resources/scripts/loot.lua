return {"torch", "rope"}
