"""A cursor in a run of numbered steps."""

import math

SLOWEST = 0.5  # steps a second
QUICKEST_RUN = 2.0  # seconds: the top speed plays any run in about this time
COMFORTABLE_RUN = 30.0  # seconds
WALKING = 2.0  # steps a second: slow enough to follow every bump


def comfortable_speed(length: int) -> float:
    """The slowest speed, from a walk upwards, that does not make a run drag."""
    speed = WALKING
    while length / speed > COMFORTABLE_RUN:
        speed *= 2
    return speed


class Timeline:
    """`target` changes at once, so no key press is lost; `position` glides after it."""

    def __init__(self, length: int = 0, speed: float = WALKING) -> None:
        self.length = length
        self.speed = speed
        self.playing = False
        self.target = 0
        self.position = 0.0
        self._before = 0.0

    @property
    def step(self) -> int:
        """The last step that is complete."""
        return int(self.position)

    @property
    def at_end(self) -> bool:
        return self.step == self.length

    @property
    def moving(self) -> bool:
        return self.playing or not (self._before == self.position == self.target)

    @property
    def top_speed(self) -> float:
        return float(2 ** math.ceil(math.log2(max(self.length / QUICKEST_RUN, 32))))

    def shown(self, blend: float) -> float:
        """The position to draw, `blend` of the way from the last tick to this one."""
        return self._before + (self.position - self._before) * blend

    def seek(self, step: int) -> None:
        self.playing = False
        self.target = min(max(step, 0), self.length)
        self.position = self._before = float(self.target)

    def move(self, steps: int) -> None:
        self.pause()
        self.target = min(max(self.target + steps, 0), self.length)

    def pause(self) -> None:
        self.playing = False

    def toggle(self) -> None:
        if self.at_end:
            self.seek(0)
        self.playing = not self.playing and self.length > 0

    def scale_speed(self, factor: float) -> None:
        self.speed = min(max(self.speed * factor, SLOWEST), self.top_speed)

    def tick(self, seconds: float) -> None:
        self._before = self.position
        if self.playing:
            self.position = min(self.position + self.speed * seconds, self.length)
            self.target = math.ceil(self.position)
            self.playing = self.position < self.length
            return
        gap = self.target - self.position
        # The further behind, the faster: a burst of key presses is caught up within a second.
        stride = max(min(self.speed, 8), WALKING) * max(1.0, gap * gap) * seconds
        if stride >= abs(gap):
            self.position = float(self.target)
        else:
            self.position += math.copysign(stride, gap)
