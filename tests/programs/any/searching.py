def quick_sort(arr, low, high):
    if low < high:
        edge = low
        for at in range(low, high):
            if arr[at] < arr[high]:
                arr[at], arr[edge] = arr[edge], arr[at]
                edge += 1
        arr[edge], arr[high] = arr[high], arr[edge]
        quick_sort(arr, low, edge - 1)
        quick_sort(arr, edge + 1, high)
    return arr


def binary_search(arr, wanted):
    low = 0
    high = len(arr) - 1
    while low <= high:
        middle = (low + high) // 2
        if arr[middle] == wanted:
            return middle
        if arr[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    return -1
