package dev.porthole.engine.internal.json;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.BeanDeserializerFactory;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedClass;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.Serializers;
import tools.jackson.databind.ser.jdk.CollectionSerializer;
import tools.jackson.databind.ser.jdk.EnumSerializer;
import tools.jackson.databind.ser.jdk.MapSerializer;
import tools.jackson.databind.type.CollectionType;
import tools.jackson.databind.type.MapType;

/**
 * Picks Jackson's own handlers for collections, maps and enums. Jackson would first look for {@code Shape.POJO}, a
 * constant that jackson-annotations lacks before 2.20.
 */
final class WithoutPojoShape extends SimpleModule {
    private static final long serialVersionUID = 1;

    @Override
    public void setupModule(SetupContext context) {
        context.addSerializers(new Writers());
        context.insertAnnotationIntrospector(new Readers());
    }

    private static final class Writers extends Serializers.Base {
        @Override
        public ValueSerializer<?> findCollectionSerializer(
                SerializationConfig config,
                CollectionType type,
                BeanDescription.Supplier description,
                JsonFormat.Value format,
                TypeSerializer types,
                ValueSerializer<Object> values) {
            return new CollectionSerializer(type.getContentType(), false, types, values);
        }

        @Override
        public ValueSerializer<?> findMapSerializer(
                SerializationConfig config,
                MapType type,
                BeanDescription.Supplier description,
                JsonFormat.Value format,
                ValueSerializer<Object> keys,
                TypeSerializer types,
                ValueSerializer<Object> values) {
            return MapSerializer.construct(type, false, types, keys, values, null, Set.of(), null);
        }

        @Override
        public ValueSerializer<?> findEnumSerializer(
                SerializationConfig config,
                JavaType type,
                BeanDescription.Supplier description,
                JsonFormat.Value format) {
            return EnumSerializer.construct(type.getRawClass(), config, description.get(), JsonFormat.Value.empty());
        }
    }

    /** Only what an introspector names is taken before that check. */
    private static final class Readers extends NopAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Object findDeserializer(MapperConfig<?> config, Annotated annotated) {
            JavaType type = annotated.getType();
            boolean isContainer = type instanceof CollectionType || type instanceof MapType;
            return annotated instanceof AnnotatedClass && isContainer ? new Reader(type) : null;
        }
    }

    /** Gives way to the real deserializer once there is a context to make it in. */
    private static final class Reader extends ValueDeserializer<Object> {
        private final JavaType type;

        Reader(JavaType type) {
            this.type = type;
        }

        @Override
        public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            var factory = BeanDeserializerFactory.instance;
            var description = context.lazyIntrospectBeanDescription(type);
            ValueDeserializer<?> real = type instanceof MapType map
                    ? factory.createMapDeserializer(context, map, description)
                    : factory.createCollectionDeserializer(context, (CollectionType) type, description);
            real.resolve(context);
            return real.createContextual(context, property);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            return createContextual(context, null).deserialize(parser, context);
        }
    }
}
