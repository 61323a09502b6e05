"""Training the policies that play in the playouts. Needs the `kernels` extra."""
