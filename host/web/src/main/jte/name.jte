@import dev.parlor.web.view.Face
@import dev.parlor.web.view.NamePage
@import dev.parlor.wording.Language
@param Language reader
@param NamePage page
!{NamePage.Try last = page.last();}
@if(page.lost())<p id="lost" class="warning narrow" role="status">${reader.words("web.name.lost")}</p>@endif
@if(!page.room().isEmpty())<p class="narrow waiting">${reader.words("web.name.then")}</p>@endif
@if(page.byCard())@template.parts.card(reader, page.room())@endif
@if(page.classFirst() && (!page.byCard() || page.listedOnly()))@template.parts.classCode(reader, page)@endif
@if(!page.listedOnly())
  <section class="card narrow">
    @if(page.classFirst())<h2>${reader.words("web.name.guest")}</h2>@else<h1>${reader.words("players.who")}</h1>@endif
    @if(!page.known().isEmpty())
      <form id="known" method="post" action="/name" class="children">
        <input type="hidden" name="room" value="${page.room()}">
        @for(Face face : page.known())<button name="name" value="${face.name()}">@template.parts.face(face)<bdi>${face.name()}</bdi></button>@endfor
      </form>
    @endif
    <form method="post" action="/name" class="stack">
      <input type="hidden" name="room" value="${page.room()}">
      <div class="field">
        <label for="name">${page.known().isEmpty() ? reader.words("web.name.label") : reader.words("web.name.another")}</label>
        <input id="name" name="name" dir="auto" value="${last.name()}" maxlength="100" autocomplete="off" autocorrect="off" spellcheck="false" required autofocus="${!page.classFirst() && page.known().isEmpty() && last.code().isEmpty()}">
        @template.parts.refusal(last.refusal())
      </div>
      @if(last.taken())<div class="field"><label for="ticket">${reader.words("web.name.ticket")}</label><input id="ticket" class="code" name="ticket" autocomplete="off"></div>@endif
      @template.parts.avatars(reader, last.avatar())
      <button class="primary large">${reader.words("web.name.go")}</button>
    </form>
  </section>
@endif
@if(!page.classFirst())@template.parts.classCode(reader, page)@endif
@if(page.byCard())<p class="narrow centred"><a href="/staff">${reader.words("web.staff.title")}</a></p>@endif
