"""Prints one random input. The seed is the first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(2, 30), random.randint(2, 30)
print(rows, cols)
for _ in range(rows):
    print(*(random.randint(0, 1) for _ in range(cols)))
