<!-- The site's contents, and pages that open with their description. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title=""/>
    <tab type="pages" visible="yes" title="Manual" intro="Start with one of the first two pages."/>
    <tab type="modules" visible="yes" title="C reference" intro="Start with the essential calls. Each later topic is one header, and amazons/amazons.h includes them all."/>
    <tab type="namespacelist" visible="yes" title="Python reference" intro="The package and its modules."/>
  </navindex>
  <class>
    <detaileddescription title="Description"/>
    <inheritancegraph visible="yes"/>
    <memberdecl>
      <publicmethods title="Methods"/>
      <publicattributes title="Fields"/>
      <publicstaticattributes title="Attributes"/>
    </memberdecl>
    <memberdef>
      <constructors title="Constructor"/>
      <functions title="Methods"/>
      <variables title="Attributes"/>
    </memberdef>
  </class>
  <namespace>
    <detaileddescription title="Description"/>
    <memberdecl>
      <nestednamespaces visible="yes" title="Modules"/>
      <classes visible="yes" title="Classes"/>
      <functions title="Functions"/>
      <variables title="Constants"/>
    </memberdecl>
    <memberdef>
      <functions title="Functions"/>
      <variables title="Constants"/>
    </memberdef>
  </namespace>
  <group>
    <detaileddescription title="Description"/>
    <memberdecl>
      <classes visible="yes" title="Structs"/>
      <functions title="Functions"/>
      <typedefs title="Types"/>
      <enums title="Enums"/>
      <defines title="Constants"/>
    </memberdecl>
    <memberdef>
      <functions title="Functions"/>
      <typedefs title="Types"/>
      <enums title="Enums"/>
      <defines title="Constants"/>
    </memberdef>
  </group>
</doxygenlayout>
