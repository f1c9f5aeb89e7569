@import dev.parlor.core.players.Pupil
@import dev.parlor.web.teacher.PaperPages
@import dev.parlor.web.view.Invite
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@import java.util.Map
@param Language reader
@param PaperPages.LettersPage page
@template.parts.printing(reader, page.title(reader))
<div class="paper">
  @for(Map.Entry<Pupil, String> card : page.words().entrySet())
    !{Invite invite = page.invite().apply(card.getValue());}
    <article class="sheet letter">
      <h2>${reader.words("web.letter.to", card.getKey().name())}</h2>
      <p>${reader.words("web.letter.why")}</p>
      <p>${Markup.of(reader, "web.letter.how", @`<b>${invite.address()}/card</b>`)}</p>
      <img src="${invite.qr()}" alt="${reader.words("web.letter.qr")}">
      <p class="words" lang="en">${card.getValue().replace('-', ' ')}</p>
      <p>${reader.words("web.letter.keep")}</p>
      <p>${reader.words("web.letter.data")}</p>
    </article>
  @endfor
</div>
