package dev.parlor.questions.read;

import com.google.common.collect.AbstractIterator;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The elements of some names in a document, one at a time. Entities are never resolved. */
public final class Xml extends AbstractIterator<Xml.Node> {
    private static final int DEEPEST = 100;
    private static final int MOST_NODES = 100_000;

    /** An element with all that is in it. Names have no prefix. */
    public record Node(String name, Map<String, String> attributes, List<Node> children, String text, int line) {
        private static final Node NONE = new Node("", Map.of(), List.of(), "", 0);

        public String attribute(String key) {
            return attributes.getOrDefault(key, "");
        }

        /** Returns the first child of a name, or an empty element. */
        public Node child(String wanted) {
            for (Node child : children) {
                if (child.name.equals(wanted)) {
                    return child;
                }
            }
            return NONE;
        }

        /** Returns the elements of a name at any depth. */
        public Stream<Node> all(String wanted) {
            return children.stream().flatMap(child -> child.name.equals(wanted) ? Stream.of(child) : child.all(wanted));
        }
    }

    private final XMLStreamReader reader;
    private final Set<String> names;
    private final QuestionCollector deck;
    private int nodes;
    private int characters;

    public Xml(InputStream in, QuestionCollector deck, String... names) {
        this.names = Set.of(names);
        this.deck = deck;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        try {
            reader = factory.createXMLStreamReader(in);
        } catch (XMLStreamException e) {
            throw broken(e);
        }
    }

    @Override
    protected @Nullable Node computeNext() {
        try {
            while (reader.hasNext()) {
                int event = reader.next();
                if (event == XMLStreamConstants.DTD) {
                    throw deck.refuse("xml.entities");
                }
                if (event == XMLStreamConstants.START_ELEMENT && names.contains(reader.getLocalName())) {
                    nodes = 0;
                    characters = 0;
                    return element();
                }
            }
            return endOfData();
        } catch (XMLStreamException e) {
            throw broken(e);
        }
    }

    private Node element() throws XMLStreamException {
        String name = reader.getLocalName();
        int line = nodes == 0 ? reader.getLocation().getLineNumber() : 0;
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        List<Node> children = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        nodes++;
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(element());
            } else if (reader.isCharacters()) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
                characters += reader.getTextLength();
            }
            if (nodes > MOST_NODES || characters > QuestionCollector.MOST_CHARACTERS) {
                throw deck.tooMuchText();
            }
        }
        return new Node(name, attributes, children, text.toString(), line);
    }

    private FileRefusal broken(XMLStreamException e) {
        int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
        return deck.refuse(Problem.of("xml.broken", line).at(line));
    }
}
