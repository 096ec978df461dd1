def book_bike(days: int, price: int) -> str:
    """Books a bike.

    ---
    risk: change
    amount: price
    """
    return f"B-{days}-{price}"
