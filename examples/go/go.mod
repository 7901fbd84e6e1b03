module square

go 1.18
