# A JDK 25. Only fixtures, jdk-table, e2e, bench and pgo need one.
JDK ?= $(or $(JDK25_HOME),$(firstword $(wildcard /usr/lib/jvm/*-25-*)),$(JAVA_HOME))
# Stamped into the binary. Without it, "reachgen version" reports what Go recorded about the checkout.
VERSION ?=
# The version of the Maven plugin, and of the archives unless VERSION is set.
RELEASE := $(shell sed -n 's|^  <version>\(.*\)</version>.*|\1|p' cmd/maven-plugin/pom.xml)
# What the plugin and the archives are built for. One is enough to try them: PLATFORMS=linux-amd64.
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
DIST ?= dist
MVN ?= mvn
GOLANGCI_LINT ?= golangci-lint
# The pattern ./... leaves out everything under testdata.
PACKAGES := ./... ./testdata/fixture/... ./testdata/bench/...
GO_BUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
BENCH = go run ./testdata/bench -jdk '$(JDK)'
BENCH_PROGRAMS := testdata/bench/classgraph testdata/apps/gson-settings $(wildcard testdata/bench/programs/*)

.PHONY: build binaries maven-plugin dist test race vet lint fixtures jdk-table e2e bench pgo scale

build:
	$(GO_BUILD) -o bin/ ./cmd/reachgen

binaries maven-plugin dist: VERSION := $(or $(VERSION),$(RELEASE))

binaries:
	rm -rf bin/platforms
	for platform in $(PLATFORMS); do \
	  GOOS=$${platform%-*} GOARCH=$${platform#*-} $(GO_BUILD) -o bin/platforms/$$platform/ ./cmd/reachgen || exit; \
	done

# Installs the plugin into the local Maven repository.
maven-plugin: binaries
	rm -rf cmd/maven-plugin/target
	$(MVN) --batch-mode --quiet --file cmd/maven-plugin/pom.xml install

dist: binaries
	go run ./cmd/internal/dist -version '$(VERSION)' -binaries bin/platforms -o '$(DIST)'

test:
	go test -pgo=off $(PACKAGES)

race:
	go test -pgo=off -race $(PACKAGES)

vet:
	go vet -pgo=off -tags e2e $(PACKAGES) ./testdata/e2e

lint:
	$(GOLANGCI_LINT) run $(PACKAGES) ./testdata/e2e

# Rebuilds the program.jar of each test program whose sources have changed.
fixtures:
	go run ./testdata/fixture/build -jdk '$(JDK)' testdata

jdk-table:
	go run ./scanner/internal/jdk/gen -jdk '$(JDK)' -o scanner/internal/jdk/classes.bin

# Runs real Maven and Gradle builds, and builds and runs real images with the native-image on PATH. An image takes a
# minute or two and about 4 GB. A test whose tool is missing is skipped. E2E_SLOW=1 adds two images of Spring Boot.
e2e:
	JDK='$(JDK)' go test -tags e2e -count=1 -timeout 60m -p 1 -v ./testdata/e2e ./scanner ./scanner/internal/apply ./scanner/internal/lint ./emit/report

# Times generate beside ClassGraph. Needs Linux and Maven.
bench: build
	$(BENCH) $(BENCH_PROGRAMS)

# Renews the profile that Go optimises the binary by.
pgo: build
	$(BENCH) -profile cmd/reachgen/default.pgo $(BENCH_PROGRAMS)

# Times each command on synthetic inputs of a usual size and of ten times that. Needs Linux. For small inputs, or for
# only some rows: SCALE='-shrink 100 -rows findings'.
scale: build
	go run ./testdata/bench/scale $(SCALE)
