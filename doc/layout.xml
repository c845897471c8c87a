<!-- The site's contents. The pages themselves keep Doxygen's own layout. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title=""/>
    <tab type="pages" visible="yes" title="Manual" intro=""/>
    <tab type="modules" visible="yes" title="C reference" intro="Each topic is one header. amazons/amazons.h includes them all."/>
    <tab type="namespacelist" visible="yes" title="Python reference" intro="The package and its modules."/>
  </navindex>
</doxygenlayout>
