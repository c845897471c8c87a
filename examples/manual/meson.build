# The manual's snippets are parts of these.
foreach name : ['bot', 'clicks', 'first', 'read']
  executable(name, name + '.c', dependencies: amazons_dep)
endforeach
