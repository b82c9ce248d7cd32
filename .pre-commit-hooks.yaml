# Both look at the whole repository: a change to one chapter's file changes the book that names it.
- id: xqsheet-verify
  name: Verify the Xiangqi answer keys
  description: Holds every claim against the rules.
  language: script
  entry: xqsheet verify
  args: [--strict, .]
  files: \.ya?ml$
  pass_filenames: false
- id: xqsheet-render-check
  name: Check that the rendered Xiangqi pages are up to date
  description: Give it the sheet and the flags that you render with, as args.
  language: script
  entry: xqsheet render --check
  always_run: true
  pass_filenames: false
