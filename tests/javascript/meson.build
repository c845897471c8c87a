# The package's tests are here, and the page's in ../web. `./run test --suite javascript` gets Node
# and builds what they need, so Node is not looked for until they run.
shell = find_program('sh', required: false)
run_node = 'exec node --test --test-reporter=tap --test-concurrency=2 "$0"/*.test.js'
foreach folder : shell.found() ? ['javascript', 'web'] : []
  test(
    folder,
    shell,
    args: ['-c', run_node, meson.project_source_root() / 'tests' / folder],
    env: {'AMAZONS_BUILD_DIR': meson.project_build_root()},
    suite: 'javascript',
    timeout: 600,
  )
endforeach
