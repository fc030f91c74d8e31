name: Linux tools
description: What the scripts expect to find. They install the rest themselves.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - uses: actions/setup-node@v6
      with:
        node-version: 20
    - shell: bash
      run: |
        # In a container, the checkout belongs to another user.
        git config --global --add safe.directory '*'
        rustup component add clippy rustfmt
        source tools/common.sh
        need_debian python3-venv
