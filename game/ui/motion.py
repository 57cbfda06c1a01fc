"""Easing: how a share of the time becomes a share of the way."""


def ease(share: float) -> float:
    """Slow, fast, slow."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    """Fast at first, so that it answers the hand at once."""
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3
