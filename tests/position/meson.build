kernel_sources = ['test_kernels.c']
kernel_args = []
if host_machine.cpu_family() == 'x86_64' and cc.has_header('simde/x86/avx512.h')
  kernel_sources += 'emulated_avx512.c'
  kernel_args = ['-DHAVE_EMULATED_AVX512', '-Wno-psabi']
endif
kernels = executable(
  'test_kernels',
  kernel_sources,
  c_args: kernel_args,
  dependencies: [internals_dep, support_dep],
)
foreach path : cpu_paths
  test(f'position/test_kernels (@path@)', kernels, env: {'AMAZONS_CPU': path}, suite: 'c', timeout: 120)
endforeach

consistency = executable(
  'test_consistency',
  'test_consistency.c',
  dependencies: [internals_dep, support_dep],
)
test('position/test_consistency', consistency, suite: 'c', timeout: 120)

detection = executable('test_cpu', 'test_cpu.c', dependencies: [amazons_dep, support_dep])
test('position/test_cpu', detection, suite: 'c')
foreach cap : ['portable', 'avx2', 'avx512', 'unknown']
  test(f'position/test_cpu (@cap@)', detection, env: {'AMAZONS_CPU': cap}, suite: 'c')
endforeach
