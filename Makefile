# A JDK 25. Only fixtures and jdk-table need one.
JDK ?= $(or $(JDK25_HOME),$(firstword $(wildcard /usr/lib/jvm/*-25-*)),$(JAVA_HOME))
# Stamped into the binary. Without it, "reachgen version" reports what Go recorded about the checkout.
VERSION ?=
GOLANGCI_LINT ?= golangci-lint
# The pattern ./... leaves out everything under testdata.
PACKAGES := ./... ./testdata/fixture/...

.PHONY: build test race vet lint fixtures jdk-table e2e

build:
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o bin/ ./cmd/reachgen

test:
	go test $(PACKAGES)

race:
	go test -race $(PACKAGES)

vet:
	go vet -tags e2e $(PACKAGES) ./testdata/e2e

lint:
	$(GOLANGCI_LINT) run $(PACKAGES) ./testdata/e2e

# Rebuilds the program.jar of each test program whose sources have changed.
fixtures:
	go run ./testdata/fixture/build -jdk '$(JDK)' testdata

jdk-table:
	go run ./scanner/internal/jdk/gen -jdk '$(JDK)' -o scanner/internal/jdk/classes.bin

# Builds and runs real images with the native-image on PATH. Each takes a minute or two and about 4 GB.
e2e:
	go test -tags e2e -count=1 -timeout 30m -v ./testdata/e2e
