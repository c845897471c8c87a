# Built only on request, as by `./run npm`, so the library itself needs none of these tools.
compile_to_wasm = files('compile.sh')

web_file = custom_target(
  'web-file',
  input: web_sources,
  output: ['amazons.c', 'amazons.h'],
  depfile: 'web-file.d',
  command: [python, '-B', one_file_script, '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
)

custom_target(
  'wasm',
  input: [web_file[0], 'callbacks.c'],
  output: 'amazons.wasm',
  command: [
    compile_to_wasm,
    '-mexec-model=reactor',
    '-I' + meson.project_source_root() / 'include',
    '-DAMZ_API=__attribute__((visibility("default")))',
    '-Wl,--export-dynamic,--export=malloc,--export=free',
    ['@INPUT@', '-o', '@OUTPUT@'],
  ],
  build_by_default: false,
)

if not import('fs').read('package.json').contains('"version": "@0@"'.format(meson.project_version()))
  error('lib/javascript/package.json disagrees with the project version', meson.project_version())
endif
