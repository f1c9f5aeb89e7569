@import dev.parlor.core.rewards.Animal
@import dev.parlor.core.rewards.Avatar
@import dev.parlor.core.rewards.Profile
@import dev.parlor.web.pupil.RecordPages.MePage
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.Medal
@import dev.parlor.wording.Language
@import java.util.Optional
@param Language reader
@param MePage page
!{Profile profile = page.profile();}
<section class="welcome">
  <span class="portrait">@template.parts.face(new Face(page.pupil().name(), profile.animal()))</span>
  <div><h1><bdi>${page.pupil().name()}</bdi></h1><a class="button primary" href="/wardrobe">@template.parts.icon("sparkles")${reader.words("web.wardrobe.title")}</a></div>
  @template.parts.goal(reader, profile)
</section>
<div class="halves">
  <form id="avatars" method="post" action="/me" class="card" data-in-place>
    <h2>${reader.words("web.me.picture")}</h2>
    <p class="quiet">${reader.words("web.me.unlock")}</p>
    <div class="avatars">
      @for(Avatar avatar : Avatar.values())
        !{String name = reader.words("web.avatar." + avatar.id()); boolean locked = !profile.hasUnlocked(avatar);}
        <button name="avatar" value="${avatar.id()}" aria-pressed="${"" + profile.animal().map(Animal::kind).equals(Optional.of(avatar))}" aria-label="${locked ? reader.words("web.me.locked", name, avatar.badges()) : name}" disabled="${locked}"><img src="/assets/avatars/${avatar.id()}.svg" alt="">@if(locked)<span class="chip">@template.parts.icon("lock")${avatar.badges()}</span>@endif</button>
      @endfor
    </div>
  </form>
  <section class="card">
    <h2>${reader.words("web.me.badges")}</h2>
    <ul class="medals">
      @for(Medal medal : page.earned())<li>@template.parts.medal(medal)</li>@endfor
      @for(int i = 0; i < page.next().size(); i++)<li class="unearned">@template.parts.medal(page.next().get(i))<small>${reader.words("count.of", profile.next().get(i).count(), profile.next().get(i).badge().number())}</small></li>@endfor
    </ul>
  </section>
  <form id="goals" method="post" action="/me" class="card" data-in-place>
    <h2>${reader.words("web.goal.title")}</h2>
    <p class="quiet">${reader.words("web.goal.about")}</p>
    <div class="row wide">@for(int goal : Profile.GOALS)<button name="goal" value="${goal}" aria-pressed="${"" + (goal == profile.goal())}">${reader.words("web.goal.choice", goal)}</button>@endfor</div>
  </form>
  <section class="card stack">
    <h2>${reader.words("web.me.device")}</h2>
    <div class="picks">
      <label><input type="checkbox" data-switch="sound"><span>${reader.words("web.sound")}</span></label>
      <label><input type="checkbox" data-switch="motion"><span>${reader.words("web.motion")}</span></label>
    </div>
    <a href="/name">${reader.words("web.me.switch")}</a>
  </section>
</div>
