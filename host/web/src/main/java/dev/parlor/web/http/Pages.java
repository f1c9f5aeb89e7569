package dev.parlor.web.http;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rewards.Rewards;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.web.view.Face;
import dev.parlor.web.view.Frame;
import dev.parlor.web.view.MatchPage;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.ProblemPage;
import dev.parlor.wording.Language;
import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;

/** Answers requests from the precompiled templates, which escape every value. */
public record Pages(StoreHealth health, Rewards rewards, Site site) {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    @Inject
    public Pages {}

    /** Sends a page as a whole document, or just its body where a script asked for it. */
    void show(Request request, Page page) {
        Language reader = request.reader();
        boolean teacher = request.isTeacher();
        Optional<String> trouble = health.trouble()
                .filter(failure -> !(page instanceof ProblemPage))
                .map(failure ->
                        teacher ? reader.words("web.teacher.unsaved", failure.text()) : reader.words("web.unsaved"));
        Optional<Face> pupil = request.knownPupil()
                // On a public address a guest has none of the pages that the header leads to. A match has no header,
                // and keeps the animal that it was loaded with, so that a reply need not look it up.
                .filter(known -> page.hasHeader() ? known.isListed() || !site.isPublic() : !request.isFromScript())
                .map(known -> new Face(known.name(), rewards.animal(known)));
        String who = request.knownPupil()
                .map(known -> known.id() + (page instanceof MatchPage match && match.isTest() ? " in a test" : ""))
                .orElse(page.asksWho() ? "nobody" : "");
        boolean shared = Cookie.CLASSES.of(request).isPresent()
                || request.knownPupil().filter(Pupil::isListed).isPresent();
        Content content = output -> TEMPLATES.render(
                page.template() + ".jte", Map.of("page", page, "reader", reader, "own", pupil), output);
        Frame frame =
                new Frame(page, content, request.knownViewer(), pupil, who, shared, Languages.chosen(request), trouble);
        PageBytes html = new PageBytes();
        TEMPLATES.render(
                request.isFromScript() ? "body.jte" : "layout.jte", Map.of("frame", frame, "reader", reader), html);
        request.answer().send("text/html; charset=utf-8", html.toByteArray());
    }
}
