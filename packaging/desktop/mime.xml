<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kernelindex">
    <comment>KernelIndex manifests</comment>
    <comment xml:lang="de">KernelIndex-Manifeste</comment>
    <comment xml:lang="zh_CN">KernelIndex 清单</comment>
    <sub-class-of type="text/plain"/>
    <!-- Not *.json or *.yaml, which belong to others. -->
    <glob pattern="*.kernelindex.json"/>
    <glob pattern="*.kernelindex.jsonl"/>
    <glob pattern="*.kernelindex.yaml"/>
    <magic priority="60">
      <match type="string" offset="0:512" value="kernelindex.dev/v1"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-kernelindex-catalog">
    <comment>KernelIndex catalog</comment>
    <comment xml:lang="de">KernelIndex-Katalog</comment>
    <comment xml:lang="zh_CN">KernelIndex 目录</comment>
    <sub-class-of type="application/zstd"/>
    <glob pattern="catalog-*.jsonl.zst" weight="60"/>
  </mime-type>
</mime-info>
