def gated(values, gate):
    return values * gate.sigmoid()
