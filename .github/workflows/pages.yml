# Publishes the static site. Set Pages to deploy from GitHub Actions, in the repository's settings.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          # go.mod names the oldest Go that will do, which lacks later security fixes.
          go-version: 1.26.x
          check-latest: true
      - name: Write the site
        env:
          # The repository's variable names a server for invitations and classes, if there is one.
          SERVER: ${{ vars.PULUC_SERVER }}
        run: go run ./cmd/puluc-site -server "$SERVER" "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
