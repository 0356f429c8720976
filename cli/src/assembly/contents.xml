<?xml version="1.0" encoding="UTF-8"?>
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <files>
    <file>
      <source>src/distribution/bin/porthole</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/distribution/bin/porthole.cmd</source>
      <outputDirectory>bin</outputDirectory>
    </file>
    <file>
      <source>../LICENSE</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>../extension/src/main/resources/dev/porthole/extension/browser</directory>
      <outputDirectory>extension</outputDirectory>
      <excludes>
        <exclude>**/*.d.ts</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</component>
