packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: false
linkWorkspacePackages: true
overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
