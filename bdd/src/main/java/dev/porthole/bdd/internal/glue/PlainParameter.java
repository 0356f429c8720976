package dev.porthole.bdd.internal.glue;

import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.TypeResolver;
import java.lang.reflect.Type;

/** A parameter of a step definition that Cucumber's Java backend did not make. */
record PlainParameter(Type getType) implements ParameterInfo {
    @Override
    public boolean isTransposed() {
        return false;
    }

    @Override
    public TypeResolver getTypeResolver() {
        return this::getType;
    }
}
