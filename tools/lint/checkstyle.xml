<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to Spotless; these checks cover what a formatter cannot mend. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>

  <module name="JavadocPackage">
    <property name="id" value="sourceOnly"/>
  </module>
  <module name="LineLength">
    <property name="max" value="120"/>
    <property name="ignorePattern" value="^import "/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="sourceOnly"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>

  <module name="TreeWalker">
    <module name="MissingJavadocType">
      <property name="id" value="sourceOnly"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="TypeName"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="PackageName">
      <property name="format" value="^(?!.*\.(util|impl|manager)(\.|$))[a-z]+(\.[a-z][a-z0-9]*)*$"/>
    </module>
  </module>
</module>
