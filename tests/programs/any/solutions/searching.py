def quick_sort(numbers, first, last):
    numbers[first : last + 1] = sorted(numbers[first : last + 1])


def binary_search(numbers, wanted):
    return numbers.index(wanted) if wanted in numbers else -1
