@import dev.parlor.wording.Language
@import dev.parlor.school.classes.PicturePassword
@import dev.parlor.core.players.Pupil
@import dev.parlor.web.teacher.PaperPages.CardsPage
@import dev.parlor.web.view.Markup
@import java.util.Map
@param Language reader
@param CardsPage page
!{String qr = page.invite().qr();}
@template.parts.printing(reader, page.title(reader))
@template.parts.loopback(reader, page.invite().loopback())
<div class="paper"><div class="sheet cards">
  @for(Map.Entry<Pupil, PicturePassword> card : page.cards().entrySet())
    <article>
      <h2><bdi>${card.getKey().name()}</bdi></h2>
      @template.parts.password(reader, card.getValue())
      <img src="${qr}" alt="${reader.words("web.roll.qr")}">
      <p><bdi>${page.schoolClass().name()}</bdi> · ${page.invite().address()} · ${Markup.of(reader, "web.paper.code", @`<b>${page.schoolClass().code()}</b>`)}</p>
    </article>
  @endfor
</div></div>
