# Copy this to .github/workflows/ in the repository that holds your worksheets.
name: Verify the keys
on: [push, pull_request]
permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    env:
      XQSHEET_URL: https://github.com/OWNER/xqsheet # where you got xqsheet
      WORKSHEETS: worksheets # your folder of YAML files
    steps:
      - uses: actions/checkout@v6
      - run: cargo install --locked --no-default-features --features cli --git "$XQSHEET_URL" xqsheet
      - run: xqsheet verify --strict --format github "$WORKSHEETS"
