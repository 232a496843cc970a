name: reachgen check
description: Fails if a Java program's GraalVM native-image metadata is missing or broken.

inputs:
  paths:
    description: Your own class folders or archives, one on each line. By default, those of reachgen.yaml or target/classes.
    default: ""
  classpath:
    description: The dependencies, spelled as for java -cp, with dir/* and @file.
    default: ""
  flags:
    description: Further flags of reachgen check, one on each line, as in --fail-on=open.
    default: ""
  working-directory:
    description: The folder of the project, to which the other inputs are relative.
    default: .

outputs:
  sarif:
    description: The path of a SARIF report. It is set if the check ran to its end, whether or not it passed.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build reachgen
      shell: bash
      run: CGO_ENABLED=0 go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/reachgen/" ./cmd/reachgen

    - name: Check the metadata
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs arrive as variables, so that the shell never reads one as code.
      env:
        PATHS: ${{ inputs.paths }}
        DEPENDENCIES: ${{ inputs.classpath }}
        FLAGS: ${{ inputs.flags }}
      run: |
        command=("$RUNNER_TEMP/reachgen/reachgen" check)
        add() {
          while read -r line; do
            [[ -z $line ]] || command+=("$1$line")
          done <<<"$2"
        }
        add --classpath= "$DEPENDENCIES"
        add "" "$FLAGS"
        add "" "$PATHS"

        # Status 1 means findings, which the second run shows and fails on.
        sarif=$(mktemp -d "$RUNNER_TEMP/reachgen/report.XXXXXX")/reachgen.sarif
        "${command[@]}" --report=sarif >"$sarif" || (($? == 1))
        echo "sarif=$sarif" >>"$GITHUB_OUTPUT"
        "${command[@]}" --report=github
