packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: false
linkWorkspacePackages: true
