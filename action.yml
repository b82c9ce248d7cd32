name: xqsheet
description: Fail the build on a wrong or stale answer key for Xiangqi exercises, with its file and line
inputs:
  path:
    description: The worksheet, book or folder to verify
    default: "."
  strict:
    description: Whether every question must have a claim on its answer
    default: "true"
  render:
    description: What follows `xqsheet render --check`, such as `book.yaml --out docs`, on a line for each rendering that is committed
    default: ""

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and this action's source lies outside it.
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find Cargo.toml Cargo.lock src templates exercises -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/xqsheet
        key: xqsheet-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: cargo install --locked --profile keys --no-default-features --features keys --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/xqsheet" --target-dir "$RUNNER_TEMP/xqsheet-build"
    # Saved at once, since a run that finds a wrong key would save nothing at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/xqsheet
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - shell: bash
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_RENDER: ${{ inputs.render }}
      run: |
        PATH="$RUNNER_TEMP/xqsheet/bin:$PATH"
        echo "$RUNNER_TEMP/xqsheet/bin" >> "$GITHUB_PATH"
        flags=(--format github)
        if [[ $INPUT_STRICT != false ]]; then flags+=(--strict); fi
        status=0
        xqsheet verify "${flags[@]}" -- "$INPUT_PATH" || status=$?
        while read -r arguments; do
          # xargs splits the line as a shell would, and runs nothing in it.
          if [[ -n $arguments ]]; then xargs xqsheet render --check <<< "$arguments" || status=1; fi
        done <<< "$INPUT_RENDER"
        exit "$status"
