package main

import "context"

func packsCommand() command {
	return command{
		name: "packs", operands: "[INPUT...]", summary: "list the rule packs, and say which apply to a program and why",
		examples: []example{{"The packs for a jar and its dependencies", "reachgen packs -cp 'lib/*' app.jar"}},
		runner:   &packs{},
	}
}

type packs struct{ scanFlags }

func (p *packs) run(ctx context.Context, c *console, inputs []string) error {
	result, _, err := p.scan(ctx, c, inputs)
	if err != nil {
		return err
	}
	out := c.stdout.printer(p.verbose)
	out.Packs(result.Packs)
	out.Notes(result.Notes)
	return nil
}
