"""How quickly children press a button.

The quantiles are from OpenNeuro ds003604 (CC0): Wang, Lytle, Weiss, Yamasaki and Booth, "A
longitudinal neuroimaging dataset on language processing in children ages 5, 7, and 9 years old",
doi 10.18112/openneuro.ds003604.v1.0.2; the P_C trials of its Phon task.
"""

from typing import NamedTuple

# In ms, at 0.5%, 5%, 10% ... 95% and 99.5%.
QUANTILES = {
    5: "73 614 757 842 931 1002 1068 1146 1233 1330 1436 1537 1633 1740 1857 1978 2113 2268 2448 "
    "2751 3586",
    7: "99 577 665 729 787 839 898 952 1004 1057 1118 1191 1271 1382 1496 1661 1825 1982 2148 "
    "2394 3163",
    9: "127 556 640 695 755 794 839 887 938 991 1048 1124 1214 1337 1490 1655 1823 1994 2128 "
    "2269 3069",
}
NEVER_PRESSED = {5: 0.082, 7: 0.044, 9: 0.011}


class Person(NamedTuple):
    age: int
    pace: float = 1  # times the recorded times
    habits: float = 1  # times as often as a child

    def reaction_ms(self, random):
        times = [int(time) for time in QUANTILES[self.age].split()]
        step, part = divmod(random.random() * (len(times) - 1), 1)
        low, high = times[int(step) : int(step) + 2]
        return (low + (high - low) * part) * self.pace

    def does(self, random, share):
        return random.random() < share * self.habits


def family(random, size):
    """A parent, first, and children. They were not racing, so half the tables are twice as brisk.

    The parent is an assumption: 60% of a nine-year-old's times, and each habit a third as often.
    """
    pace = random.choice((1, 0.5))
    children = [Person(random.choice(list(QUANTILES)), pace) for _ in range(size - 1)]
    return [Person(9, 0.6 * pace, 1 / 3), *children]
