"""Tables made to order, and worksheets on them."""
