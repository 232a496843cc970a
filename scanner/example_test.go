package scanner_test

import (
	"context"
	"fmt"
	"log"

	"reachgen/scanner"
	"reachgen/schema"
)

func ExampleScan() {
	result, err := scanner.Scan(context.Background(), scanner.Config{
		Inputs:      []string{"../testdata/sample/program.jar"},
		Annotations: []string{"sample.Reflect"},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, need := range result.Needs {
		if need.Kind == schema.Proxy {
			fmt.Println(need.Entry)
			for step := need.Reason; step != nil; step = step.Prev {
				fmt.Printf("  %s:%d: %s\n", step.File, step.Line, step.Text)
			}
		}
	}
	// Output:
	// proxy [sample.Doorbell] when sample.Main is reached
	//   sample/Proxies.java:8: reaches java.lang.reflect.Proxy.newProxyInstance
	//   sample/Main.java:11: is passed to sample.Proxies.echo
	//   sample/Main.java:11: the literal sample.Doorbell.class
}
