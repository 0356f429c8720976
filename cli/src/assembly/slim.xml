<?xml version="1.0" encoding="UTF-8"?>
<!-- The distribution without Playwright. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>slim</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>dev.porthole:porthole-adapter-playwright</exclude>
        <exclude>com.microsoft.playwright:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
