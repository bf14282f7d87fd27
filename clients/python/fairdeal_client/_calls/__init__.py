"""One method for each operation of the API, named after its `operationId`. `Client` inherits them all."""
