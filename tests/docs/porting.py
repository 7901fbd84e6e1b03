import numpy as np

array = np.zeros((60, 100), np.uint8)
array[30:] = 255

# The page's block.

assert edges.shape == (40, 80) and np.count_nonzero(edges) == 80
